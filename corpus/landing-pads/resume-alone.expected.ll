define void @rethrow({ ptr, i32 } %e) personality ptr @__gcc_personality_v0 {
  resume { ptr, i32 } %e
}
declare i32 @__gcc_personality_v0(...)
