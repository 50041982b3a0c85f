//! The one visual language: colours by their role, type and spacing, in light and dark.

use super::rgb;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, style::HandleShape, vec2,
};

/// The height of every button and field.
pub const CONTROL_HEIGHT: f32 = 34.0;
/// The corner radius of buttons and fields.
pub const RADIUS: u8 = 9;

/// The colours of one theme.
pub struct Palette {
    /// Whether this is the dark theme.
    pub is_dark: bool,
    /// Behind the content.
    pub ground: Color32,
    /// Bars, panels, cards and sheets of paper.
    pub surface: Color32,
    /// Buttons and fields.
    pub control: Color32,
    /// Borders and grids.
    pub line: Color32,
    /// Text.
    pub ink: Color32,
    /// Text of less weight.
    pub muted: Color32,
    /// The main action, and whatever is chosen.
    pub accent: Color32,
    /// Text on the accent.
    pub on_accent: Color32,
    /// Hints and highlights.
    pub amber: Color32,
    /// Errors and dangers.
    pub coral: Color32,
    /// A second colour for drawings.
    pub blue: Color32,
}

const LIGHT: Palette = Palette {
    is_dark: false,
    ground: rgb(0xF4F1E9),
    surface: rgb(0xFFFEFB),
    control: rgb(0xEFECE3),
    line: rgb(0xE0DCD0),
    ink: rgb(0x22312B),
    muted: rgb(0x62706A),
    accent: rgb(0x1B7F57),
    on_accent: rgb(0xFFFFFF),
    amber: rgb(0xF0A51F),
    coral: rgb(0xCF4335),
    blue: rgb(0x2B78C2),
};

const DARK: Palette = Palette {
    is_dark: true,
    ground: rgb(0x12181C),
    surface: rgb(0x1B2328),
    control: rgb(0x29343B),
    line: rgb(0x313D45),
    ink: rgb(0xE7EEEA),
    muted: rgb(0x99A9A6),
    accent: rgb(0x58CF98),
    on_accent: rgb(0x0C2219),
    amber: rgb(0xFFC857),
    coral: rgb(0xFF8272),
    blue: rgb(0x6DB4F2),
};

impl Palette {
    /// The palette that the window shows now.
    pub fn of(window: &Context) -> &'static Self {
        if window.theme() == Theme::Dark { &DARK } else { &LIGHT }
    }

    /// A faint wash of `colour` on the surface.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.surface.lerp_to_gamma(colour, 0.16)
    }

    /// A colour of the art, given for daylight and for night.
    pub fn pick(&self, day: u32, night: u32) -> Color32 {
        rgb(if self.is_dark { night } else { day })
    }

    /// What a floating card casts.
    pub fn shadow(&self) -> Shadow {
        let color = Color32::from_black_alpha(if self.is_dark { 90 } else { 30 });
        Shadow { offset: [0, 5], blur: 18, spread: 0, color }
    }
}

/// The face of headings, buttons and figures.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The face of [`icon`](super::icon)s that stand alone. It centres them, as no text face does.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// Sets the fonts and both styles. The fonts are there from the next frame on.
pub(crate) fn install(window: &Context) {
    let mut fonts = FontDefinitions::default();
    let faces: [(&str, &'static [u8]); 3] = [
        ("medium", include_bytes!("../../assets/Nunito-Medium.ttf")),
        ("bold", include_bytes!("../../assets/Nunito-ExtraBold.ttf")),
        ("icons", include_bytes!("../../assets/Phosphor-Bold.ttf")),
    ];
    fonts
        .font_data
        .extend(faces.map(|(name, face)| (name.into(), FontData::from_static(face).into())));
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, face) in [
        (FontFamily::Proportional, "medium"),
        (bold(1.0).family, "bold"),
        (icons(1.0).family, "icons"),
    ] {
        fonts
            .families
            .insert(family, [vec![face.into(), "icons".into()], fallbacks.clone()].concat());
    }
    window.set_fonts(fonts);
    window.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    window.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    window.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(14.5)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(10.0, 5.0);
    spacing.interact_size = vec2(40.0, 22.0);
    spacing.menu_margin = Margin::same(8);
    spacing.slider_rail_height = 6.0;
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.surface;
    visuals.window_fill = palette.surface;
    visuals.extreme_bg_color = palette.ground;
    visuals.faint_bg_color = palette.ground;
    visuals.weak_text_color = Some(palette.muted);
    visuals.error_fg_color = palette.coral;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.menu_corner_radius = 12.into();
    visuals.popup_shadow = palette.shadow();
    visuals.selection.bg_fill = palette.surface.lerp_to_gamma(palette.accent, 0.35);
    visuals.selection.stroke = Stroke::new(1.5, palette.ink);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    // Blinking would keep an idle window drawing.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (look, fill, border) in [
        (&mut widgets.noninteractive, palette.surface, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.control, Stroke::NONE),
        (&mut widgets.hovered, palette.line, Stroke::NONE),
        (&mut widgets.open, palette.line, Stroke::NONE),
        (&mut widgets.active, palette.line, Stroke::new(1.5, palette.accent)),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) = (fill, fill, border);
        look.fg_stroke = Stroke::new(1.5, palette.ink);
        look.corner_radius = (RADIUS - 2).into();
        look.expansion = 0.0;
    }
}
