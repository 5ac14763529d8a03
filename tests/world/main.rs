//! The m3 world through the C ABI: bodies, shapes, contacts, joints, sleep and water volumes.

mod bodies;
mod contacts;
mod convex_queries;
mod diagnostics;
mod extremes;
mod joint_settings;
mod joints;
mod m3_rules;
mod queries;
mod recurrence;
mod scene;
mod sleep;
mod tumbling;
mod volumes;
