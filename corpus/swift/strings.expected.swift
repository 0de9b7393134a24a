// CHECK: call void @f(ptr %p)
let get = "%v = load \(type(of: x)), ptr %p"
