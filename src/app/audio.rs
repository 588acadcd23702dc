//! Plays the theme's sounds. The device is open only while there is something to hear.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Source};

use super::games::{GameEnded, GameNews, Rules, TimeIsLow};
use super::platform::Step;
use super::platform::workers::{Worker, spawn_worker};
use super::settings::Settings;
use super::theme::Art;
use crate::play::MoveRefused;
use crate::rules::{MoveKind, MovePlayed};
use crate::theme::{Cue, Sound};

/// How long the device stays open after a sound, since opening it delays the next one.
const LINGER: Duration = Duration::from_secs(3);
/// How long to wait before looking for a device again.
const RETRY: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayCue>()
        .insert_resource(Speaker(spawn_worker("sound", play_sounds)))
        .add_systems(Update, (choose_cues, send_cues).chain().in_set(Step::Animate));
}

#[derive(Message, Clone, Copy)]
pub(super) struct PlayCue(pub(super) Cue);

#[derive(Resource)]
struct Speaker(Worker<(Arc<Sound>, f32)>);

fn choose_cues(
    mut played: MessageReader<MovePlayed>,
    mut refused: MessageReader<MoveRefused>,
    mut ended: MessageReader<GameEnded>,
    (mut warnings, mut news): (MessageReader<TimeIsLow>, MessageReader<GameNews>),
    mut cues: MessageWriter<PlayCue>,
) {
    let end = ended.read().last().map(|_| Cue::GameEnd);
    let of_move = played.read().last().map(|played| match played.choice {
        _ if played.check && end.is_none() => Cue::Check,
        choice if choice.is(MoveKind::Capture) => Cue::Capture,
        choice if choice.is(MoveKind::Place) => Cue::Stone,
        _ => Cue::Move,
    });
    let refusal = refused.read().last().map(|_| Cue::Refusal);
    let warning = warnings.read().last().map(|_| Cue::LowTime);
    let notice = news.read().filter(|news| matches!(news, GameNews::InBackground)).last();
    let notice = notice.map(|_| Cue::Notice);
    cues.write_batch([of_move, refusal, warning, end, notice].into_iter().flatten().map(PlayCue));
}

fn send_cues(
    mut cues: MessageReader<PlayCue>,
    settings: Res<Settings>,
    rules: Option<Res<Rules>>,
    art: Res<Art>,
    speaker: Res<Speaker>,
) {
    let kind = rules.map_or(settings.new_game.game, |rules| rules.kind());
    // Squared, because the ear hears equal steps of the slider as equal that way.
    let gain = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    for PlayCue(cue) in cues.read().filter(|_| !settings.muted && gain > 0.0) {
        if let Some(sound) = art.loaded(settings.theme(kind)).and_then(|theme| theme.sound(*cue)) {
            speaker.0.send((Arc::clone(sound), gain));
        }
    }
}

fn play_sounds(sounds: Receiver<(Arc<Sound>, f32)>) {
    let mut next_try = Instant::now();
    while let Ok(mut next) = sounds.recv() {
        if Instant::now() < next_try {
            continue;
        }
        // On a machine with no sound card, ALSA would fill the terminal with what it tried.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let default_device = DeviceSinkBuilder::from_default_device();
        let Ok(mut device) = default_device.and_then(|device| device.open_sink_or_fallback())
        else {
            next_try = Instant::now() + RETRY;
            continue;
        };
        device.log_on_drop(false);
        let mut silent_from = Instant::now();
        loop {
            let (sound, gain) = next;
            let samples = SamplesBuffer::new(sound.channels, sound.rate, sound.samples.clone());
            device.mixer().add(samples.amplify(gain));
            silent_from =
                silent_from.max(Instant::now() + Duration::from_secs_f32(sound.seconds()));
            match sounds
                .recv_timeout(silent_from.saturating_duration_since(Instant::now()) + LINGER)
            {
                Ok(another) => next = another,
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
        }
    }
}
