//! Carries one running copy's changes over to settings that another may have changed too.

use serde_json::Value;

use super::Settings;
use crate::engine::EngineSpec;

/// `stored`, with whatever differs between `before` and `after` as `after` has it.
pub(super) fn merge(before: &Settings, after: &Settings, stored: Settings) -> Settings {
    let fields = || {
        let [before, after, stored] = [before, after, &stored].map(serde_json::to_value);
        let mut merged = stored?;
        merge_values(&before?, &after?, &mut merged);
        serde_json::from_value(merged)
    };
    // Only what could not be written to the file either fails here.
    let merged: Settings = fields().unwrap_or_else(|_| after.clone());
    Settings { engines: merge_engines(&before.engines, &after.engines, stored.engines), ..merged }
}

fn merge_values(before: &Value, after: &Value, stored: &mut Value) {
    match (before, after, stored) {
        (Value::Object(before), Value::Object(after), Value::Object(stored)) => {
            stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
            for (key, new) in after.iter().filter(|&(key, new)| before.get(key) != Some(new)) {
                let old = before.get(key).unwrap_or(&Value::Null);
                merge_values(old, new, stored.entry(key).or_insert(Value::Null));
            }
        }
        (_, _, stored) => *stored = after.clone(),
    }
}

fn merge_engines(
    before: &[EngineSpec],
    after: &[EngineSpec],
    mut stored: Vec<EngineSpec>,
) -> Vec<EngineSpec> {
    let place = |list: &[EngineSpec], spec: &EngineSpec| {
        list.iter().position(|other| (other.game, &other.name) == (spec.game, &spec.name))
    };
    stored.retain(|spec| place(after, spec).is_some() || place(before, spec).is_none());
    for changed in after.iter().filter(|spec| !before.contains(spec)) {
        match place(&stored, changed) {
            Some(index) => stored[index] = changed.clone(),
            None => stored.push(changed.clone()),
        }
    }
    stored
}
