// CHECK: call void @f(i8* %p)
let get = "%v = load \(type(of: x))* %p"
let module = """
    define i8* @make() {
      %p = malloc i8
      ret i8* %p
    }
    """
