//! The system's allocator, asking Linux for huge pages under large blocks.
//!
//! Touching fresh memory 4 KiB at a time takes about half the time of reading a large file or
//! adding two long numbers. Most systems only give huge pages to programs that ask.

#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use rustix::mm::{Advice, madvise};
use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

/// Asks for huge pages under a block that is sure to hold a whole one.
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= 2 * HUGE_PAGE && !block.is_null() {
        // The whole mapping gets the advice, as one that is split cannot be grown in place.
        let into_page = block.addr() % rustix::param::page_size();
        // SAFETY: each of these pages holds a part of the block, and this advice changes no contents.
        let _ = unsafe {
            madvise(block.wrapping_sub(into_page).cast(), into_page + size, Advice::LinuxHugepage)
        };
    }
    block
}

// SAFETY: every call goes to the system's allocator unchanged, and its answer comes back unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(block, layout) }
    }
}
