//! Whatever values point to, and the collector that frees what none does.

use std::ops::{Index, IndexMut};

use super::value::{Id, Text, Value};
use crate::limits::VALUES;

/// At least this much is stored between two collections, and near the limit this much.
const LEAST_GROWTH: usize = 256;
const LAST_GROWTH: usize = VALUES / 50;

#[derive(Clone, Debug, Default)]
pub struct Heap {
    pub texts: Pool<Vec<u16>>,
    pub arrays: Pool<Vec<Value>>,
    pub objects: Pool<Vec<(Text, Value)>>,
    pub closures: Pool<Closure>,
    pub variables: Pool<Value>,
    /// How many values it holds, garbage included.
    pub size: usize,
    /// The size past which it is worth collecting.
    roomy_until: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Closure {
    pub function: u32,
    pub captures: Vec<Id>,
}

impl Heap {
    pub fn is_crowded(&self) -> bool {
        self.size > self.roomy_until
    }

    /// Frees all that can't be reached from `waiting`, and counts the rest.
    pub fn collect(&mut self, mut waiting: Vec<Value>) {
        let mut size = 0;
        while let Some(value) = waiting.pop() {
            let contents = match value {
                Value::Text(Text::Made(id)) => self.texts.mark(id).map(Vec::len),
                Value::Array(id) => self.arrays.mark(id).map(|items| {
                    waiting.extend(items);
                    items.len()
                }),
                Value::Object(id) => self.objects.mark(id).map(|properties| {
                    waiting.extend(properties.iter().flat_map(|&(key, it)| [Value::Text(key), it]));
                    properties.len()
                }),
                Value::Function(id) => self.closures.mark(id).map(|closure| {
                    waiting.extend(closure.captures.iter().copied().map(Value::Shared));
                    closure.captures.len()
                }),
                Value::Shared(id) => self.variables.mark(id).map(|&variable| {
                    waiting.push(variable);
                    0
                }),
                _ => None,
            };
            size += contents.map_or(0, |count| 1 + count);
        }
        self.texts.sweep();
        self.arrays.sweep();
        self.objects.sweep();
        self.closures.sweep();
        self.variables.sweep();
        self.size = size;
        self.roomy_until = (2 * size + LEAST_GROWTH).min(VALUES.max(size + LAST_GROWTH));
    }

    /// How many places it has, in use or free. Copying or sweeping it visits them all.
    pub fn places(&self) -> usize {
        self.texts.items.len()
            + self.arrays.items.len()
            + self.objects.items.len()
            + self.closures.items.len()
            + self.variables.items.len()
    }
}

/// Things of one type, which keep their ids for as long as they live.
#[derive(Clone, Debug, Default)]
pub struct Pool<T> {
    /// Each with whether the collection under way has reached it.
    items: Vec<(T, bool)>,
    free: Vec<Id>,
}

impl<T: Default> Pool<T> {
    pub fn add(&mut self, item: T) -> Id {
        let id = self.free.pop().unwrap_or_else(|| {
            self.items.push(Default::default());
            self.items.len() as Id - 1
        });
        self[id] = item;
        id
    }

    /// Gives the item, unless it has been reached before.
    fn mark(&mut self, id: Id) -> Option<&T> {
        let (item, is_marked) = &mut self.items[id as usize];
        (!std::mem::replace(is_marked, true)).then_some(item)
    }

    fn sweep(&mut self) {
        self.items.truncate(self.items.iter().rposition(|it| it.1).map_or(0, |last| last + 1));
        self.free.clear();
        for (id, (item, is_marked)) in self.items.iter_mut().enumerate().rev() {
            if !std::mem::take(is_marked) {
                *item = T::default();
                self.free.push(id as Id);
            }
        }
    }
}

impl<T> Index<Id> for Pool<T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.items[id as usize].0
    }
}

impl<T> IndexMut<Id> for Pool<T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.items[id as usize].0
    }
}
