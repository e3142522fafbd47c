//! Tests of exported SVG pictures, HTML pages and worksheets.

mod browser;
mod chromium;
mod contents;
mod legibility;
mod sheet_pages;
mod worksheets;
