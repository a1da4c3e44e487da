//! Asks for the low-power graphics adapter. Bevy's default would wake a laptop's second one.

use bevy::render::settings::{PowerPreference, WgpuSettings};

/// `WGPU_POWER_PREF=high` overrides the preference.
pub(super) fn low_power_settings() -> WgpuSettings {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    WgpuSettings { power_preference, ..WgpuSettings::default() }
}
