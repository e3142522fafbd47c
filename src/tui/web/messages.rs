//! The messages that only the browser version has.

messages! {
    nothing_is_kept() =>
        "This browser keeps nothing for this page. Edits and progress last only until it is closed.",
        "这个浏览器不为本页保存任何内容。修改和进度在关闭页面后就会丢失。";
    edits_not_kept() =>
        "This browser cannot keep your edits. Press Ctrl-S to save them before you close the page.",
        "这个浏览器无法保留修改。关闭页面前，请按 Ctrl-S 保存。";
    file_is_a_page(name: &str) =>
        "{name} is a web page, and not a map. Open it in a tab of its own.",
        "{name} 是网页，不是地图。请在浏览器的另一个标签页里打开它。";
    file_too_large_for_browser(name: &str, max_megabytes: usize) =>
        "{name} is too large for a browser: the limit is {max_megabytes} MB. The installed program takes larger files.",
        "{name} 对浏览器来说太大：上限是 {max_megabytes} MB。安装版程序可以打开更大的文件。";
}

// Addresses.
messages! {
    address_not_understood(part: &str) =>
        "This link cannot be opened, because “{part}” is not understood.",
        "无法打开这个链接：不认识其中的“{part}”。";
    address_damaged() =>
        "The map in this link is damaged. The link may have been cut short: ask for it again.",
        "链接里的地图已损坏，链接可能被截断了。请重新索取。";
    map_too_large_for_link(max: usize) =>
        "This map is too large for a link: the limit is {max} characters. Press x to save it as a page.",
        "地图太大，放不进链接：上限是 {max} 个字符。按 x 可以把它存为网页。";
}

// The page's own buttons and dialogs.
messages! {
    more_buttons() => "more…", "更多…";
    close_dialog() => "close", "关闭";
    copy_button() => "copy", "复制";
    text_copied() => "Copied.", "已复制。";
    link_opens_this_step() => "This link opens what is on screen now.", "这个链接会打开当前的画面。";
    link_is_local() =>
        "The page is a file on this computer, so the link works only here. To send it to others, save it as a page.",
        "本页是这台电脑上的文件，所以链接只在这里有效。要发给别人，请存为网页。";
    if_nothing_was_downloaded() =>
        "If no file was downloaded, as happens inside some chat apps, copy this text.",
        "如果没有下载到文件（某些聊天软件里会这样），请复制下面的文字。";
    crashed() =>
        "Sorry, astar-lab has crashed. Reload the page to go on.",
        "抱歉，astar-lab 出错了。请刷新页面继续。";
    crashed_with_edits() =>
        "Here are your unsaved edits. If they do not come back, paste this text into the page.",
        "下面是未保存的修改。如果刷新后没有恢复，请把这段文字粘贴到页面里。";
    screen_text_label() => "The text on the screen", "屏幕上的文字";
}
