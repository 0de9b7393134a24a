%g = call i32 ()* @either()
