use super::{Element, el};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Sheet,
    Die,
    History,
    Screen,
    Sliders,
    Minus,
    Plus,
    Down,
    Left,
    Right,
    Close,
    Pin,
    Pencil,
    Pips,
    Backspace,
    Bolt,
}

pub(crate) fn icon(icon: Icon) -> Element {
    let outline = match icon {
        Icon::Sheet => "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
        Icon::Die => "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1",
        Icon::History => "M4 12a8 8 0 108-8 8 8 0 00-6.5 3.5M5 3v5h5M12 8v4l3 2",
        Icon::Screen => "M2 8l6-2h8l6 2v11l-6-2H8l-6 2zM8 6v11M16 6v11",
        Icon::Sliders => "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
        Icon::Minus => "M6 12h12",
        Icon::Plus => "M6 12h12M12 6v12",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Left => "M15 6l-6 6 6 6",
        Icon::Right => "M9 6l6 6-6 6",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Pin => "M8 3h8M10 3v6l-4 5h12l-4-5V3M12 14v7",
        Icon::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
        Icon::Pips => "M6 4h12l2 2v12l-2 2H6l-2-2V6zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
        Icon::Backspace => "M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6",
        Icon::Bolt => "M13 2L5 14h6l-1 8 9-13h-6z",
    };
    el("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .unspoken()
        .child(el("path", "").attr("d", outline))
}
