//! The touch screen's forms of the messages that speak of typing or of the arrow keys. Any other
//! message that names a key is reworded by `tui/app/keys/touch_wording.rs`.

use crate::search::Round;

messages! {
    ask_to_tap_endpoint(end: &str) using {node} =>
        "This map has no {end}. Tap a {node}.",
        "这张地图没有{end}。请点一个{node}。";
    ask_pick_by_tap(round: Round) using {node} =>
        "Round {round}: which {node} is picked? Tap it.",
        "第 {round} 轮：该选哪个{node}？点它。";
    ask_values_by_tap() =>
        "Give its new numbers, or tap why it is skipped.",
        "给出它新的数值，或点一下跳过的原因。";
    how_to_tap_path() using {node} =>
        "Follow the parents. Tap each {node} in order, and then “answer”.",
        "沿父节点回溯。依次点每个{node}，然后点“作答”。";
    how_to_tap_tiles() =>
        "Tap a tile to slide it into the blank. To swap two, drag one onto the other.",
        "点一个数码，把它滑进空格。要交换两个数码，把一个拖到另一个上。";
    tap_for_more_lines(count: usize) => "{count} more lines: tap here", "还有 {count} 行：点这里";
    tap_for_top() => "tap here for the top", "点这里回到开头";
}
