//! A heap sort. It is in place, and a tenth of the download of the standard sort.

/// Items with equal keys end in no particular order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let count = items.len();
    // First each parent sinks, which makes a heap. Then the greatest is moved to the end, again and again.
    for turn in (0..count + count / 2).rev() {
        if turn < count {
            items.swap(0, turn);
        }
        sink(&mut items[..turn.min(count)], turn.saturating_sub(count), &key);
    }
}

fn sink<T, K: Ord>(heap: &mut [T], mut parent: usize, key: impl Fn(&T) -> K) {
    loop {
        let mut child = 2 * parent + 1;
        if child + 1 < heap.len() && key(&heap[child]) < key(&heap[child + 1]) {
            child += 1;
        }
        if child >= heap.len() || key(&heap[parent]) >= key(&heap[child]) {
            return;
        }
        heap.swap(parent, child);
        parent = child;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    proptest::proptest! {
        #[test]
        fn agrees_with_the_standard_sort(mut ours: Vec<u8>) {
            let mut standard = ours.clone();
            standard.sort_unstable();
            super::sort_by_key(&mut ours, |&number| number);
            assert_eq!(ours, standard);
        }
    }
}
