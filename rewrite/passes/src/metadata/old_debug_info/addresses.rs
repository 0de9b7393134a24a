//! The steps from a value to its variable: a complex address up to 3.5, and an expression in 3.6.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Dereference,
    Add(u64),
}

/// The part of a variable that a value gives, in bits.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fragment {
    offset: u64,
    size: u64,
}

/// It prints as a `!DIExpression`.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Address {
    steps: Vec<Step>,
    fragment: Option<Fragment>,
}

/// The numbers that stand for the operators.
struct Operators {
    add: u64,
    dereference: u64,
    piece: u64,
}

impl Address {
    /// Of the numbers that end a variable, whose operators were LLVM's own.
    pub(super) fn of_variable(numbers: &[i128]) -> Option<Address> {
        let numbers = numbers.iter().map(|&number| number as u64);
        Address::read(numbers, Operators { add: 1, dereference: 2, piece: 3 })
    }

    /// Of the fields of an expression's header, whose operators were DWARF's.
    pub(super) fn of_header(fields: &[String]) -> Option<Address> {
        let number = |field: &String| Some(field.parse::<i128>().ok()? as u64);
        let numbers: Vec<u64> = fields.iter().map(number).collect::<Option<_>>()?;
        Address::read(numbers.into_iter(), Operators { add: 0x22, dereference: 0x06, piece: 0x93 })
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Address::default()
    }

    /// For `llvm.dbg.declare` of an argument, which now implies the dereference that it once needed.
    pub(super) fn of_argument(mut self) -> Address {
        if self.steps.first() == Some(&Step::Dereference) {
            self.steps.remove(0);
        }
        self
    }

    /// For `llvm.dbg.value`. The steps led to the place of the variable, and now lead to its content.
    pub(super) fn of_value(mut self) -> Address {
        if matches!(self.steps.last(), Some(Step::Add(_))) {
            self.steps.push(Step::Dereference);
        }
        self
    }

    /// For a variable of so many bits. LLVM takes no fragment that is all of it, or reaches beyond it.
    pub(super) fn within(mut self, bits: Option<u64>) -> Option<Address> {
        if let (Some(Fragment { offset, size }), Some(bits)) = (self.fragment, bits) {
            offset.checked_add(size).filter(|&end| end <= bits)?;
            self.fragment.take_if(|_| size == bits);
        }
        Some(self)
    }

    fn read(mut numbers: impl Iterator<Item = u64>, operators: Operators) -> Option<Address> {
        let mut address = Address::default();
        while let Some(operator) = numbers.next() {
            match operator {
                _ if address.fragment.is_some() => return None,
                _ if operator == operators.add => address.steps.push(Step::Add(numbers.next()?)),
                _ if operator == operators.dereference => address.steps.push(Step::Dereference),
                _ if operator == operators.piece => {
                    let mut bits = || numbers.next()?.checked_mul(8);
                    address.fragment = Some(Fragment { offset: bits()?, size: bits()? });
                }
                _ => return None,
            }
        }
        Some(address)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = self.steps.iter().map(|step| match step {
            Step::Dereference => "DW_OP_deref".to_owned(),
            Step::Add(bytes) => format!("DW_OP_plus_uconst, {bytes}"),
        });
        let fragment = (self.fragment)
            .map(|Fragment { offset, size }| format!("DW_OP_LLVM_fragment, {offset}, {size}"));
        write!(f, "!DIExpression({})", steps.chain(fragment).collect::<Vec<_>>().join(", "))
    }
}
