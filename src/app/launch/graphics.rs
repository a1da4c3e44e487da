//! Chooses between Vulkan and OpenGL on Linux.
//!
//! Without a graphics card, Vulkan means Mesa's lavapipe. Version 22.3 of that, which Debian 12 has,
//! leaks memory with every frame. Mesa's software OpenGL does not, and nor does lavapipe 26.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    winit::DisplayHandleWrapper,
};
use pollster::block_on;
use wgpu::{
    Adapter, AdapterInfo, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    RequestAdapterOptions,
};

use super::power::low_power_settings;

const FIRST_LEAK_FREE_MESA: u32 = 26;

/// `WGPU_BACKEND` overrides the choice.
pub(super) fn choose_backend(app: &App) -> RenderCreation {
    let chosen = Backends::from_env();
    // Bevy's own OpenGL set-up cannot draw to a window, so Bevy must never choose OpenGL itself.
    let backends = Some(chosen.unwrap_or(Backends::PRIMARY) - Backends::GL);
    let bevy_default = || WgpuSettings { backends, ..low_power_settings() }.into();
    if let Some(chosen) = chosen {
        if chosen.contains(Backends::GL) {
            return open_gl(app).unwrap_or_else(bevy_default);
        }
        return bevy_default();
    }
    match vulkan_adapter() {
        Some(adapter) if !may_leak(&adapter) => bevy_default(),
        vulkan => open_gl(app).unwrap_or_else(|| {
            if vulkan.is_some() {
                eprintln!(
                    "warning: this software Vulkan driver may leak memory with every frame; install OpenGL to avoid it (on Debian, libegl1 and libgl1-mesa-dri)"
                );
            }
            bevy_default()
        }),
    }
}

fn vulkan_adapter() -> Option<AdapterInfo> {
    let backends = Backends::VULKAN;
    let instance = Instance::new(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_without_display_handle()
    });
    Some(request_adapter(&instance)?.get_info())
}

fn request_adapter(instance: &Instance) -> Option<Adapter> {
    let power_preference = low_power_settings().power_preference;
    block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }))
        .ok()
}

fn may_leak(adapter: &AdapterInfo) -> bool {
    adapter.device_type == DeviceType::Cpu && is_old_mesa(&adapter.driver_info)
}

fn is_old_mesa(driver_info: &str) -> bool {
    let major = driver_info.strip_prefix("Mesa ").and_then(|it| it.split('.').next()?.parse().ok());
    major.is_some_and(|major: u32| major < FIRST_LEAK_FREE_MESA)
}

/// Unlike Bevy, this tells OpenGL which display the window will be on.
fn open_gl(app: &App) -> Option<RenderCreation> {
    let display = Box::new(app.world().get_resource::<DisplayHandleWrapper>()?.0.clone());
    let backends = Backends::GL;
    let instance = Instance::new(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle(display)
    });
    let adapter = request_adapter(&instance)?;
    // The game runs within WebGL2's limits in a browser, so it needs no more here.
    let required_limits =
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) =
        block_on(adapter.request_device(&DeviceDescriptor { required_limits, ..default() }))
            .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_old_mesa_is_avoided() {
        let drivers = ["Mesa 22.3.6 (LLVM 15.0.6)", "Mesa 26.0.1 (LLVM 21.1.0)", "SwiftShader 5.0"];
        assert_eq!(drivers.map(super::is_old_mesa), [true, false, false]);
    }
}
