; `call` needed no blank after it, either closer ended a body, and a block's name needed no sigil.
@target = global ptr blockaddress(@jump, %"next")
declare i32 @get()
declare fastcc void @put()
define void @calls() {
  %x = call i32 @get()
  call fastcc void @put()
  ret void
}
define void @jump() {
  br label %"next"
next:
  ret void
}
