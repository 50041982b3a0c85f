//! Memory that is read at random: on huge pages when it is large, and fetched ahead of its use.

use bytemuck::Pod;
use memmap2::MmapMut;
use std::ops::{Deref, DerefMut};

pub(super) const HUGE_PAGE: usize = 2 << 20;

/// A slice of fixed length that starts as zeros.
pub(super) enum Pages<T> {
    Heap(Vec<T>),
    Mapped(MmapMut),
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(length: usize) -> Self {
        let bytes = length * size_of::<T>();
        let map = (bytes >= HUGE_PAGE).then(|| MmapMut::map_anon(bytes).ok()).flatten();
        let Some(map) = map else { return Self::Heap(bytemuck::zeroed_vec(length)) };
        // Where the system declines, small pages do the same job more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}

/// Asks for the cache line at the start of an item, which may be out of range.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<T>(items: &[T], at: usize) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "waiting for memory is most of HashLife's time")]
    // SAFETY: any address will do, and every x86-64 processor has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(at).cast());
    }
}
