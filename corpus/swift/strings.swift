// CHECK: call void @f(i8* %p)
let get = "%v = load \(type(of: x))* %p"
