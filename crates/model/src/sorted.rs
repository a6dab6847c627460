/// The items in the order of `key`, with equal ones as they came.
///
/// The standard sorts add several kilobytes to the wasm for every type that they sort. This one adds
/// next to nothing, and is quick for the few hundred items that steps and pictures have.
pub fn sorted_by_key<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let mut sorted: Vec<T> = Vec::new();
    for item in items {
        let own = key(&item);
        sorted.insert(sorted.partition_point(|other| key(other) <= own), item);
    }
    sorted
}
