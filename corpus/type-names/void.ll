%nothing = type void
declare %nothing @f()
