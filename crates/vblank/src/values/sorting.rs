//! A heap sort. It is in place, and a tenth of the download of the standard sort.

/// Items with equal keys end in no particular order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for parent in (0..items.len() / 2).rev() {
        sink(items, parent, &key);
    }
    // Now it is a heap, with the greatest first.
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sink(&mut items[..end], 0, &key);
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
