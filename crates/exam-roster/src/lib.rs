//! Gives every student on a roster a named seat in a real exam hall.
