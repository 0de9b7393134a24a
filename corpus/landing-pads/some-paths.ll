declare void @work()

define void @maybe(i1 %failed) {
entry:
  invoke void @work() to label %finally unwind label %handler
handler:
  br label %finally
finally:
  br i1 %failed, label %rethrow, label %done
rethrow:
  unwind
done:
  ret void
}
