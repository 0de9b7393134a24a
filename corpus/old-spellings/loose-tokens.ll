; `call` needed no blank after it, either closer ended a body, and a block's name needed no sigil.
@target = global i8* blockaddress(@jump, "next")
declare i32 @get()
declare fastcc void @put()
define void @calls() begin
  %x = calli32 @get()
  callfastcc void @put()
  ret void
}
define void @jump() {
  br label "next"
next:
  ret void
end
