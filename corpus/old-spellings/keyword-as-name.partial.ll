weak = weak global i32 7
