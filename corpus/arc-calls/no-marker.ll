declare void @objc_release(ptr)

define void @f(ptr %p) {
  call void @objc_release(ptr %p)
  ret void
}
