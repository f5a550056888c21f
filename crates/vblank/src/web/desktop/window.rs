//! The window and its loop. softbuffer has no vertical blank to wait for, so a timer keeps the monitor's rate.

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowAttributes, WindowId};

use super::audio::Audio;
use super::devices::Devices;
use super::gamepads::Gamepads;
use super::scaler::Scaler;
use super::services::Services;
use crate::web::Runner;
use crate::{Error, Event, Game, Machine, Size};

const USUAL_MILLIHERTZ: u32 = 60_000;

pub(super) fn run<G: Game>(mut machine: Machine<G>) -> Result<(), Error> {
    let event_loop = EventLoop::new().map_err(no_window)?;
    let runner = Runner::new(&mut machine, true);
    let mut application = Application { machine, runner, view: None, failure: None };
    event_loop.run_app(&mut application).map_err(no_window)?;
    application.failure.map_or(Ok(()), Err)
}

fn no_window(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot open a window: {cause}"))
}

struct Application<G> {
    machine: Machine<G>,
    runner: Runner,
    view: Option<View>,
    failure: Option<Error>,
}

struct View {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    scaler: Scaler,
    rgba: Vec<u8>,
    events: Vec<Event>,
    devices: Devices,
    gamepads: Gamepads,
    audio: Audio,
    services: Services,
    opened: Instant,
    next_frame: Instant,
    period: Duration,
}

impl<G: Game> ApplicationHandler for Application<G> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let config = self.machine.config();
        let title = config.title().map_or_else(super::program_name, Into::into);
        match View::open(event_loop, title, config.size()) {
            Ok(view) => self.view = Some(view),
            Err(error) => {
                self.failure = Some(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &mut self.view else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                view.frame(&mut self.machine, &mut self.runner)
            }
            WindowEvent::Moved(_) | WindowEvent::Resized(_) => {
                view.period = frame_period(&view.window);
                #[cfg(feature = "dev")]
                super::dev::remember_place(&view.window);
            }
            WindowEvent::DroppedFile(path) => view.services.give_file(&path, &mut view.events),
            // A window that gains the focus, as it may on going full screen, is told again of the keys that are down.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if view.devices.toggles_fullscreen(&event, self.machine.host()) =>
            {
                view.services.toggle_fullscreen();
            }
            event => view.devices.hear(event, &view.scaler, &mut view.events),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(view) = &mut self.view else { return };
        let now = Instant::now();
        if now >= view.next_frame {
            view.next_frame = now.max(view.next_frame + view.period);
            view.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(view.next_frame));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
    }
}

impl View {
    fn open(event_loop: &ActiveEventLoop, title: String, picture: Size) -> Result<Self, Error> {
        let attributes =
            WindowAttributes::default().with_title(&title).with_inner_size(first_size(event_loop, picture));
        #[cfg(feature = "dev")]
        let attributes = super::dev::in_last_place(attributes);
        let window = Rc::new(event_loop.create_window(attributes).map_err(no_window)?);
        let context = Context::new(window.clone()).map_err(no_window)?;
        Ok(Self {
            surface: Surface::new(&context, window.clone()).map_err(no_window)?,
            scaler: Scaler::new(picture),
            rgba: Vec::new(),
            events: Vec::new(),
            devices: Devices::default(),
            gamepads: Gamepads::new(),
            audio: Audio::default(),
            services: Services::new(window.clone(), title),
            opened: Instant::now(),
            next_frame: Instant::now(),
            period: frame_period(&window),
            window,
        })
    }

    fn frame<G: Game>(&mut self, machine: &mut Machine<G>, runner: &mut Runner) {
        let PhysicalSize { width, height } = self.window.inner_size();
        let room = Size::new(width.cast_signed(), height.cast_signed());
        self.scaler.arrange(room, self.window.scale_factor(), machine.host.display_mode());
        machine.host.set_finger_size(self.scaler.finger_size);
        machine.host.set_touch_screen(self.devices.touch_screen);
        self.services.report(&mut machine.host);
        self.gamepads.poll(!self.devices.lost_focus, &mut self.events);
        self.events.drain(..).for_each(|event| runner.send(machine, event));

        runner.advance(machine, self.opened.elapsed().as_secs_f64() * 1000.0);

        runner.write_rgba(machine.screen(), &mut self.rgba);
        // A minimised window has no size. A frame that the system refuses is only a frame.
        if let (Some(width), Some(height)) = (NonZeroU32::new(width), NonZeroU32::new(height))
            && self.surface.resize(width, height).is_ok()
            && let Ok(mut buffer) = self.surface.buffer_mut()
        {
            self.scaler.draw(&self.rgba, &mut buffer);
            buffer.present().ok();
        }
        self.audio.play(machine.sounds());
        self.services.carry_out_requests(&mut machine.host, &mut self.events);
    }
}

/// The largest whole multiple that takes no more than three quarters of the monitor each way.
fn first_size(event_loop: &ActiveEventLoop, picture: Size) -> PhysicalSize<u32> {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map_or(PhysicalSize::new(1280, 800), |monitor| monitor.size());
    let picture = PhysicalSize::new(picture.width.cast_unsigned(), picture.height.cast_unsigned());
    let times = (room.width * 3 / 4 / picture.width).min(room.height * 3 / 4 / picture.height).max(1);
    PhysicalSize::new(picture.width * times, picture.height * times)
}

fn frame_period(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(USUAL_MILLIHERTZ)
}
