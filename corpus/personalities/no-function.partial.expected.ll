%e = landingpad { ptr, i32 } personality ptr @handler cleanup
