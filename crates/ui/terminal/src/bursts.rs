//! Finds pastes among the keys of a Windows console, for which crossterm has no paste event.
//!
//! A paste arrives as keys, faster than anyone types. Left so, a share code would be played.

use crossterm::event::{Event, KeyCode, KeyEvent};

/// Fewer characters than this at once are a roll of the fingers, or a word from an input method.
const SHORTEST_PASTE: usize = 8;

/// Given events with no pause between them, puts a paste in the place of a run of characters.
pub(crate) fn with_pastes(burst: &[Event]) -> Vec<Event> {
    let mut events = Vec::new();
    for run in burst.chunk_by(|a, b| character(a).is_some() && character(b).is_some()) {
        let text = text_of(run);
        // A held key repeats, and its repeats may queue.
        let is_varied = text.chars().any(|character| !text.starts_with(character));
        if is_varied && text.chars().count() >= SHORTEST_PASTE {
            events.push(Event::Paste(text));
        } else {
            events.extend_from_slice(run);
        }
    }
    events
}

fn character(event: &Event) -> Option<(char, KeyEvent)> {
    let key = event.as_key_event()?;
    match key.code {
        KeyCode::Char(character) => Some((character, key)),
        KeyCode::Enter => Some(('\n', key)),
        KeyCode::Tab => Some(('\t', key)),
        _ => None,
    }
}

fn text_of(run: &[Event]) -> String {
    let mut pressed = None;
    let typed = run.iter().filter_map(character).filter(|&(character, key)| {
        let before = std::mem::replace(&mut pressed, (!key.is_release()).then_some(character));
        // What the keyboard's layout lacks comes as an Alt code, which is only a release.
        !key.is_release() || !character.is_ascii() && before != Some(character)
    });
    typed.map(|(character, _)| character).collect()
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{self, Press, Release};
    use crossterm::event::KeyModifiers;

    use super::*;

    fn key(character: char, kind: KeyEventKind) -> Event {
        let code = if character == '\n' { KeyCode::Enter } else { KeyCode::Char(character) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn typed(text: &str) -> Vec<Event> {
        text.chars()
            .flat_map(|character| [key(character, Press), key(character, Release)])
            .collect()
    }

    #[test]
    fn a_pasted_board_is_one_event_with_its_lines_and_alt_codes() {
        let focus = vec![Event::FocusGained];
        let burst = [focus, vec![key('v', Release)], typed("A é\nA é "), vec![key('猫', Release)]];
        let paste = Event::Paste("A é\nA é 猫".into());
        assert_eq!(with_pastes(&burst.concat()), [Event::FocusGained, paste]);
    }

    #[test]
    fn quick_fingers_and_a_held_key_stay_keys() {
        for burst in [typed("hs\n"), vec![key('u', Press); 30]] {
            assert_eq!(with_pastes(&burst), burst);
        }
    }
}
