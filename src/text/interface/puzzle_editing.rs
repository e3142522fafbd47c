//! The prompts and hints of the puzzle editor, and a sentence that confirms each edit.

// Prompts.
messages! {
    ask_shuffle() => "Shuffle the goal by how many moves:", "从目标棋局打乱几步：";
    ask_board(end: &str) =>
        "The {end}, such as 283164705 or 1 2/3 0:",
        "{end}棋局，如 283164705 或 1 2/3 0：";
    ask_solution_length() => "How many moves from the goal:", "离目标几步：";
    ask_tile_to_swap(tile: &str) =>
        "Swap {tile} with which? Go there, and press x again.",
        "把 {tile} 和哪个交换？移过去，再按 x。";
}

// Hints, and why an edit cannot be made.
messages! {
    how_to_move_tiles() =>
        "Space or a click slides a tile into the blank. To swap two, press x on each, or drag one onto the other.",
        "按空格或点击，把数码滑进空格。要交换两个数码，在它们上面各按一次 x，或把一个拖到另一个上。";
    not_beside_blank() =>
        "Only a tile beside the blank can slide. Press x to swap any two.",
        "只有挨着空格的数码才能滑动。按 x 可以交换任意两个。";
    too_many_moves(max: usize) => "The most is {max}.", "最多 {max} 步。";
}

// What an edit did.
messages! {
    slid_tile(tile: u8) => "Slid {tile}.", "已滑动 {tile}。";
    swapped_tiles(first: &str, second: &str) =>
        "Swapped {first} and {second}.",
        "已交换 {first} 和 {second}。";
    shuffled_board(moves: usize) =>
        "Shuffled from the goal, with this many moves: {moves}.",
        "已从目标棋局打乱 {moves} 步。";
}
