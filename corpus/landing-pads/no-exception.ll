define void @raise() {
  unwind
}
