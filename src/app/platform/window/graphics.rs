//! Starts the renderer.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};

/// Takes the place of [`RenderPlugin`], since the adapter can be chosen only once there is a display.
pub(super) fn plugin(app: &mut App) {
    let settings = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    #[cfg(target_os = "linux")]
    let settings = bevy::tasks::block_on(linux::open(app.world().resource(), &settings))
        .expect(super::NO_ADAPTER);
    app.add_plugins(RenderPlugin {
        render_creation: settings.into(),
        // Otherwise the loop may fall asleep on a frame whose shaders were not ready.
        synchronous_pipeline_compilation: true,
        ..default()
    });
}

/// Bevy does not tell wgpu of the display, and without it OpenGL cannot draw in a window.
#[cfg(target_os = "linux")]
mod linux {
    use std::sync::Arc;

    use bevy::render::renderer::{
        RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
    };
    use bevy::render::settings::{RenderResources, WgpuSettings};
    use bevy::winit::DisplayHandleWrapper;
    use wgpu::{Adapter, Backends, DeviceType, Instance};

    /// Vulkan comes before OpenGL, but a graphics card before drawing in software.
    pub(super) async fn open(
        display: &DisplayHandleWrapper,
        settings: &WgpuSettings,
    ) -> Option<RenderResources> {
        let allowed = settings.backends?;
        let mut in_software = Vec::new();
        for backend in [Backends::VULKAN, Backends::GL] {
            let instance = Instance::new(wgpu::InstanceDescriptor {
                backends: backend & allowed,
                flags: settings.instance_flags,
                ..wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
            });
            let wish = wgpu::RequestAdapterOptions {
                power_preference: settings.power_preference,
                ..Default::default()
            };
            let Ok(adapter) = instance.request_adapter(&wish).await else { continue };
            if adapter.get_info().device_type == DeviceType::Cpu {
                in_software.push((instance, adapter));
            } else if let Some(resources) = open_device(instance, adapter, settings).await {
                return Some(resources);
            }
        }
        let (instance, adapter) = in_software.into_iter().next()?;
        open_device(instance, adapter, settings).await
    }

    async fn open_device(
        instance: Instance,
        adapter: Adapter,
        settings: &WgpuSettings,
    ) -> Option<RenderResources> {
        let wish = wgpu::DeviceDescriptor {
            required_features: adapter.features() & settings.features,
            required_limits: adapter.limits(),
            memory_hints: settings.memory_hints.clone(),
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&wish).await.ok()?;
        Some(RenderResources(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }
}
