%e = landingpad { i8*, i32 } personality i32 (...)* @handler cleanup
