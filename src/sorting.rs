//! A sort for short lists, and for those that were in order a tick ago.

/// A stable insertion sort. On such lists it is as quick as the standard one, which adds 5 kB for each use.
pub fn sort_few_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let item = items[next];
        let mut place = next;
        while place > 0 && key(&items[place - 1]) > key(&item) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    proptest::proptest! {
        #[test]
        fn agrees_with_the_standard_stable_sort(mut ours: Vec<(u8, u8)>) {
            let mut standard = ours.clone();
            standard.sort_by_key(|pair| pair.0 % 8);
            super::sort_few_by_key(&mut ours, |pair| pair.0 % 8);
            assert_eq!(ours, standard);
        }
    }
}
