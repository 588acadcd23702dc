//! Finding games on the local network, by mDNS.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};

use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::text::{NAME_LENGTH, plain};
use super::transport::spawn;
use super::{Reach, Terms, VERSION};
use crate::rules::{GameKind, Variant};

pub(super) const SERVICE: &str = "_sanqi._tcp.local.";
const MOST_FOUND: usize = 64;

/// Says on the network that a game is hosted, until it is dropped. It never tells the code.
pub(super) struct Announcement {
    daemon: ServiceDaemon,
    full_name: String,
}

impl Announcement {
    /// A host on loopback announces nothing.
    pub(super) fn start(address: SocketAddr, terms: &Terms) -> mdns_sd::Result<Option<Self>> {
        if address.ip().is_loopback() {
            return Ok(None);
        }
        let id = format!("sanqi-{:08x}", fastrand::u32(..));
        let version = VERSION.to_string();
        let facts = [
            ("version", version.as_str()),
            ("name", &terms.host_name),
            ("game", &terms.game),
            ("rule", &terms.rule),
        ];
        let machine = format!("{id}.local.");
        let service = ServiceInfo::new(SERVICE, &id, &machine, (), address.port(), &facts[..])?;
        let full_name = service.get_fullname().to_owned();
        let announcement = Self { daemon: ServiceDaemon::new()?, full_name };
        announcement.daemon.disable_interface(IfKind::All)?;
        announcement.daemon.enable_interface(match address.ip() {
            ip if !ip.is_unspecified() => IfKind::Addr(ip),
            ip if ip.is_ipv4() => IfKind::IPv4,
            _ => IfKind::All,
        })?;
        announcement.daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        announcement.daemon.register(service.enable_addr_auto())?;
        Ok(Some(announcement))
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        let _ = self.daemon.unregister(&self.full_name);
        let _ = self.daemon.shutdown();
    }
}

/// A game that somebody announces. None of this is proved until the code is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    pub(crate) address: SocketAddr,
    pub(crate) name: String,
    /// `None` if it speaks another version of the protocol.
    pub(crate) variant: Option<Variant>,
}

impl Found {
    fn read(service: &ResolvedService) -> Option<Self> {
        let fact = |key| service.get_property_val_str(key).unwrap_or_default();
        let variants = GameKind::from_key(fact("game")).map_or(&[][..], GameKind::variants);
        let variant = variants.iter().copied().find(|variant| variant.key() == fact("rule"));
        let addresses = service.addresses.iter().map(|scoped| scoped.to_ip_addr());
        Some(Self {
            // IPv4 sorts first.
            address: SocketAddr::new(addresses.min()?, service.port),
            name: plain(fact("name"), NAME_LENGTH),
            variant: variant.filter(|_| fact("version") == VERSION.to_string()),
        })
    }
}

/// Looks for games until it is dropped.
pub(crate) struct Browser {
    daemon: ServiceDaemon,
    found: Arc<Mutex<BTreeMap<String, Found>>>,
}

impl Browser {
    /// `None` if the reach or the system does not allow it. `changed` is called from another thread.
    pub(crate) fn start(reach: Reach, changed: impl Fn() + Send + 'static) -> Option<Self> {
        if reach == Reach::Loopback {
            return None;
        }
        let browser = Self { daemon: ServiceDaemon::new().ok()?, found: Arc::default() };
        let (events, found) = (browser.daemon.browse(SERVICE).ok()?, browser.found.clone());
        let work = move || {
            while let Ok(event) = events.recv() {
                let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MOST_FOUND => {
                        found.extend(Found::read(&service).map(|game| (service.fullname, game)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => _ = found.remove(&name),
                    _ => continue,
                }
                changed();
            }
        };
        spawn("discovery", work).ok().map(|_| browser)
    }

    pub(crate) fn found(&self) -> Vec<Found> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
