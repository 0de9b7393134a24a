declare void @work()

define void @maybe(i1 %failed) personality ptr @__gcc_personality_v0 {
entry:
  %pad.slot = alloca { ptr, i32 }
  invoke void @work() to label %finally unwind label %handler
handler:
  %pad = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %pad, ptr %pad.slot
  br label %finally
finally:
  br i1 %failed, label %rethrow, label %done
rethrow:
  %pad.value = load { ptr, i32 }, ptr %pad.slot
  resume { ptr, i32 } %pad.value
done:
  ret void
}
declare i32 @__gcc_personality_v0(...)
