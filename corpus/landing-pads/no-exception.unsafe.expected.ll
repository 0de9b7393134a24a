define void @raise() personality ptr @__gcc_personality_v0 {
  resume { ptr, i32 } undef
}
declare i32 @__gcc_personality_v0(...)
