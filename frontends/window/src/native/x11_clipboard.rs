//! Copying on X11, for Golly: it pastes only text that is offered as `STRING`, which eframe's
//! clipboard leaves out. ASCII is the same as `STRING` and as UTF-8, so it is offered as both.

use anyhow::{Result, ensure};
use egui::{Context, OutputCommand};
use std::{env, thread};
use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME, NONE,
    connection::{Connection, RequestConnection},
    protocol::{
        Event,
        xproto::{
            AtomEnum, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
            SelectionNotifyEvent, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

/// Room for the header of the one request that hands the text over.
const HEADER_BYTES: usize = 64;

x11rb::atom_manager! {
    Atoms: AtomsCookie { CLIPBOARD, TARGETS, STRING, UTF8_STRING, }
}

/// Takes over this frame's copies. What it cannot serve is left to eframe.
pub(crate) fn take_copies(window: &Context) {
    let is_served = |command: &OutputCommand| match command {
        OutputCommand::CopyText(text) => offer(text).is_ok(),
        _ => false,
    };
    window.output_mut(|output| output.commands.retain(|command| !is_served(command)));
}

/// Owns the clipboard, on a thread that ends when something else is copied.
fn offer(text: &str) -> Result<()> {
    ensure!(text.is_ascii() && env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty()));
    let (server, screen) = x11rb::connect(None)?;
    ensure!(text.len() + HEADER_BYTES <= server.maximum_request_bytes());
    let (owner, root) = (server.generate_id()?, server.setup().roots[screen].root);
    let (depth, class, plain) =
        (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_ONLY, Default::default());
    server.create_window(depth, owner, root, 0, 0, 1, 1, 0, class, COPY_FROM_PARENT, &plain)?;
    let atoms = Atoms::new(&server)?.reply()?;
    server.set_selection_owner(owner, atoms.CLIPBOARD, CURRENT_TIME)?.check()?;
    let text = text.to_owned();
    thread::spawn(move || serve(&server, atoms, &text));
    Ok(())
}

fn serve(server: &impl Connection, atoms: Atoms, text: &str) -> Result<()> {
    let targets = [atoms.TARGETS, atoms.UTF8_STRING, atoms.STRING];
    loop {
        let request = match server.wait_for_event()? {
            Event::SelectionRequest(request) => request,
            Event::SelectionClear(_) => return Ok(()),
            _ => continue,
        };
        let (requestor, target, mode) = (request.requestor, request.target, PropMode::REPLACE);
        let property = if targets.contains(&target) { request.property } else { NONE };
        if target == atoms.TARGETS {
            server.change_property32(mode, requestor, property, AtomEnum::ATOM, &targets)?;
        } else if property != NONE {
            server.change_property8(mode, requestor, property, target, text.as_bytes())?;
        }
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor,
            selection: request.selection,
            target,
            property,
        };
        server.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
        server.flush()?;
    }
}
