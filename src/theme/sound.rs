//! Short sounds, decoded when they are loaded so that a bad one never reaches the device.

use std::num::NonZero;

use hound::{SampleFormat, WavReader};

use super::error::{Cause, ErrorKind};

const MOST_SECONDS: u32 = 10;

pub(crate) struct Sound {
    pub(crate) channels: NonZero<u16>,
    pub(crate) rate: NonZero<u32>,
    /// From -1 to 1, with the channels interleaved.
    pub(crate) samples: Vec<f32>,
}

impl Sound {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let bad = |error: hound::Error| ErrorKind::BadSound.with(error);
        let mut reader = WavReader::new(bytes).map_err(bad)?;
        let spec = reader.spec();
        let channels = NonZero::new(spec.channels).filter(|channels| channels.get() <= 2);
        let rate =
            NonZero::new(spec.sample_rate).filter(|rate| (4_000..=192_000).contains(&rate.get()));
        let (Some(channels), Some(rate), 1..=32) = (channels, rate, spec.bits_per_sample) else {
            return Err(ErrorKind::SoundFormat.with(""));
        };
        if reader.duration() > MOST_SECONDS * rate.get() {
            return Err(ErrorKind::SoundTooLong.with(MOST_SECONDS));
        }
        let full_scale = (1_u32 << (spec.bits_per_sample - 1)) as f32;
        let samples: Result<Vec<f32>, _> = match spec.sample_format {
            SampleFormat::Int => {
                reader.samples::<i32>().map(|sample| Ok(sample? as f32 / full_scale)).collect()
            }
            SampleFormat::Float => reader.samples::<f32>().collect(),
        };
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        Ok(Self { channels, rate, samples: samples.map_err(bad)?.into_iter().map(tame).collect() })
    }

    pub(crate) fn seconds(&self) -> f32 {
        self.samples.len() as f32 / f32::from(self.channels.get()) / self.rate.get() as f32
    }
}
