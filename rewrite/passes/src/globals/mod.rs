//! Globals, and what belongs to the module as a whole.

mod alias_targets;
mod byte_order_mark;
mod comdats;
mod constructor_lists;
mod data_layout;
mod linkage;
mod module_header;
mod noinline_list;
mod numeric_labels;
mod old_spellings;
mod prefix_data;
mod repeated_declarations;
mod stricter_rules;
mod target_triple;
mod too_new;
mod use_list_orders;
mod used_lists;

use super::Area;

pub(super) use stricter_rules::STRICTER_RULE;
pub(super) use too_new::TOO_NEW;

pub(super) const PASSES: Area = &[
    byte_order_mark::pass,
    module_header::pass,
    data_layout::pass,
    target_triple::pass,
    old_spellings::pass,
    numeric_labels::pass,
    repeated_declarations::pass,
    linkage::pass,
    alias_targets::pass,
    comdats::pass,
    prefix_data::pass,
    constructor_lists::pass,
    used_lists::pass,
    noinline_list::pass,
    use_list_orders::pass,
    stricter_rules::pass,
    too_new::pass,
];
