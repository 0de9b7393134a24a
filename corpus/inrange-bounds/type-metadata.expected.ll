@_ZTV5Plain = constant { [3 x ptr] } zeroinitializer
@_ZTV5Typed = internal constant { [3 x ptr] } zeroinitializer, !type !0
@plain = global ptr getelementptr inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5Plain, i32 0, i32 0, i32 2)
@typed = global ptr getelementptr inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5Typed, i32 0, i32 0, i32 2)

!0 = !{i64 16, !"_ZTS5Typed"}
