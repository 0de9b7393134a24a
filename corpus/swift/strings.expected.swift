// CHECK: call void @f(ptr %p)
let get = "%v = load \(type(of: x)), ptr %p"
let module = """
    define ptr @make() {
      %p = call ptr @malloc(i64 1)
      ret ptr %p
    }
    declare noalias ptr @malloc(i64)
    """
