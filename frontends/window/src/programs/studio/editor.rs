//! The text editor: line numbers, colours, and marks for errors and the running command.

use super::script::Script;
use crate::{kit::Palette, programs::turtles};
use egui::{
    Align2, Color32, FontId, Frame, Id, Key, Label, Margin, Rect, RichText, ScrollArea, Stroke,
    TextBuffer, TextEdit, TextFormat, TextStyle, Ui, pos2,
    text::{CCursor, CCursorRange, LayoutJob},
    text_edit::TextEditOutput,
    vec2,
};
use hravo_support::{i18n::Language, tr};
use hravo_turtle::{Span, TokenClass, highlight};

/// egui lays out a whole text in every frame, so a longer one is only shown, line by line.
const LONGEST_EDITABLE: usize = 64 << 10;
/// Of each line of such a text, so many bytes are shown.
const LONGEST_LINE: usize = 200;
const LINE_HEIGHT: f32 = 21.0;
/// How far the rest of a line that is too long for the editor is set in.
const HANGING: f32 = 35.0;
const GUTTER: i8 = 48;

/// The bytes of the text that stand out.
pub(super) struct Marks {
    pub error: Option<Span>,
    pub warning: Option<Span>,
    pub command: Option<Span>,
}

#[derive(Default)]
pub(super) struct Editor {
    /// The byte that the cursor is to go to, and whether the editor then takes the focus.
    cursor_wanted: Option<(usize, bool)>,
    /// The command that was last scrolled to.
    followed: Option<Span>,
    /// Where each line of a text that is too long to edit starts, and the length of that text.
    line_starts: (Vec<usize>, usize),
}

impl Editor {
    /// One that takes the keyboard, with its cursor at the start.
    pub fn focused() -> Self {
        Self { cursor_wanted: Some((0, true)), ..Self::default() }
    }

    pub fn put_cursor(&mut self, byte: usize, takes_focus: bool) {
        self.cursor_wanted = Some((byte, takes_focus));
    }

    /// Tells whether the text was changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        script: &mut Script,
        marks: &Marks,
        language: Language,
    ) -> bool {
        let is_new_command =
            std::mem::replace(&mut self.followed, marks.command.clone()) != marks.command;
        let command = marks.command.as_ref().filter(|_| is_new_command).map(|span| span.start);
        let cursor = self.cursor_wanted.take();
        let reveal = command.or(cursor.map(|(byte, _)| byte));
        if script.text().len() > LONGEST_EDITABLE {
            self.show_read_only(ui, script.text(), marks, reveal, language);
            return false;
        }

        let mut text = script.text().to_owned();
        let (room, hint) = (ui.available_size(), tr!(language, "window-studio-hint"));
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
                let mut job = coloured(ui, text.as_str(), 0, marks);
                job.wrap.max_width = width;
                job.sections.iter_mut().for_each(|section| section.wrap_indent = HANGING);
                ui.painter().layout_job(job)
            };
            let margin = Margin { left: GUTTER, right: 14, top: 12, bottom: 12 };
            let field =
                TextEdit::multiline(&mut text).id(Id::unique("program")).font(TextStyle::Monospace);
            let field = field
                .hint_text(hint)
                .frame(Frame::new().inner_margin(margin))
                .layouter(&mut layouter);
            let mut field = field.desired_width(f32::INFINITY).min_size(room).show(ui);
            number_lines(ui, &field);

            let cursor_at = |text: &str, byte| {
                CCursor::new(text[..text.floor_char_boundary(byte)].chars().count())
            };
            if let Some(byte) = reveal {
                let place = field.galley.pos_from_cursor(cursor_at(&text, byte));
                ui.scroll_to_rect(
                    place.translate(field.galley_pos.to_vec2()).expand(2.0 * LINE_HEIGHT),
                    None,
                );
            }
            let broke_line =
                field.response.changed() && ui.input(|input| input.key_pressed(Key::Enter));
            let indented = field
                .cursor_range
                .filter(|_| broke_line)
                .map(|range| indent(&mut text, range.primary));
            if let Some(byte) = indented.or(cursor.map(|(byte, _)| byte)) {
                field.state.cursor.set_char_range(Some(CCursorRange::one(cursor_at(&text, byte))));
                field.state.store(ui, field.response.id);
                ui.request_repaint();
            }
            if cursor.is_some_and(|(_, takes_focus)| takes_focus) {
                field.response.request_focus();
            }
        });

        let is_changed = text != script.text();
        if is_changed {
            script.edit(text, ui.input(|input| input.time));
        }
        is_changed
    }

    fn show_read_only(
        &mut self,
        ui: &mut Ui,
        text: &str,
        marks: &Marks,
        reveal: Option<usize>,
        language: Language,
    ) {
        if self.line_starts.1 != text.len() {
            let starts = [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1));
            self.line_starts = (starts.collect(), text.len());
        }
        let starts = &self.line_starts.0;
        Frame::new().inner_margin(12).show(ui, |ui| {
            ui.label(RichText::new(tr!(language, "window-studio-too-long")).small().weak());
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut lines = ScrollArea::vertical().id_salt("long").auto_shrink(false);
            if let Some(byte) = reveal {
                let line = starts.partition_point(|&start| start <= byte).saturating_sub(5);
                lines = lines.vertical_scroll_offset(line as f32 * LINE_HEIGHT);
            }
            lines.show_rows(ui, LINE_HEIGHT, starts.len(), |ui, shown| {
                for &start in starts.get(shown).unwrap_or_default() {
                    let rest = &text[text.floor_char_boundary(start)
                        ..text.floor_char_boundary(start + LONGEST_LINE)];
                    ui.add(
                        Label::new(coloured(ui, rest.lines().next().unwrap_or(" "), start, marks))
                            .truncate(),
                    );
                }
            });
        });
    }
}

/// Gives the line that starts at `cursor` the indentation of the one above, and the byte after it.
fn indent(text: &mut String, cursor: CCursor) -> usize {
    let byte = text.char_indices().nth(cursor.index.0).map_or(text.len(), |(byte, _)| byte);
    let above = text[..byte].strip_suffix('\n').and_then(|before| before.rsplit('\n').next());
    let blanks: String =
        above.unwrap_or_default().chars().take_while(|&sign| sign == ' ' || sign == '\t').collect();
    text.insert_str(byte, &blanks);
    byte + blanks.len()
}

fn number_lines(ui: &Ui, field: &TextEditOutput) {
    let (colour, mut starts_line, mut number) =
        (Palette::of(ui).muted.gamma_multiply(0.7), true, 0);
    for row in &field.galley.rows {
        let corner = pos2(field.galley_pos.x - 14.0, field.galley_pos.y + row.pos.y + 2.5);
        number += usize::from(starts_line);
        if starts_line && ui.is_rect_visible(Rect::from_min_size(corner, vec2(1.0, LINE_HEIGHT))) {
            ui.painter().text(corner, Align2::RIGHT_TOP, number, FontId::monospace(12.0), colour);
        }
        starts_line = row.ends_with_newline;
    }
}

/// Colours `text`, which starts at byte `offset` of the text that `marks` refer to.
fn coloured(ui: &Ui, text: &str, offset: usize, marks: &Marks) -> LayoutJob {
    let (palette, font_id) = (Palette::of(ui), TextStyle::Monospace.resolve(ui.style()));
    let (mut job, mut done) = (LayoutJob::default(), 0);
    let mut append = |span: Span, color: Color32| {
        let covers = |mark: &Option<Span>| {
            mark.as_ref().is_some_and(|mark| {
                mark.start < offset + span.end && offset + span.start < mark.end
            })
        };
        let mut format = TextFormat {
            font_id: font_id.clone(),
            color,
            line_height: Some(LINE_HEIGHT),
            ..Default::default()
        };
        for (mark, colour) in [(&marks.warning, palette.amber), (&marks.error, palette.coral)] {
            if covers(mark) {
                (format.background, format.underline) =
                    (colour.gamma_multiply(0.18), Stroke::new(2.0, colour));
            }
        }
        if covers(&marks.command) {
            format.background = palette.amber.gamma_multiply(0.4);
        }
        if !span.is_empty() || text.is_empty() {
            job.append(&text[span], 0.0, format);
        }
    };
    for (span, class) in highlight(text) {
        append(done..span.start, palette.ink);
        done = span.end;
        append(span, colour_of(class, palette));
    }
    append(done..text.len(), palette.ink);
    job
}

fn colour_of(class: TokenClass, palette: &Palette) -> Color32 {
    match class {
        TokenClass::Command => palette.accent,
        TokenClass::Control => palette.pick(0x7B44C4, 0xC4A1FF),
        TokenClass::Number => palette.pick(0x1F66AD, 0x7DBEF5),
        TokenClass::Parameter => palette.pick(0xA85A08, 0xFFBE70),
        TokenClass::Colour(colour) => {
            turtles::ink(colour, palette).lerp_to_gamma(palette.ink, 0.35)
        }
        TokenClass::Comment => palette.muted,
        TokenClass::Invalid => palette.coral,
        TokenClass::Procedure | TokenClass::Punctuation => palette.ink,
    }
}
