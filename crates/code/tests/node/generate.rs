//! Seeded programs that always end, and that put a hash of every value they see in `me.x`.

use fastrand::Rng;

const PRELUDE: &str = r#"
let hash = 0, letters = 0;
const codes = {};
function see(value) {
  const text = typeof value + value + (value === 0 ? 1 / value : "") + ";";
  for (let i = 0; i < text.length; i++) hash = (hash * 31 + (codes[text[i]] ??= ++letters)) | 0;
  return value;
}
"#;

const LITERALS: &str = r#"0 -0 1 2 3 7 -1 .5 -0.5 1.5 2.5 -2.5 0.1 0.49999999999999994 31 32 33 1e21
    1e-7 123456789.125 2147483647 2147483648 4294967296.5 9007199254740993 5e-324 1e308 0xff 0b11 0o17
    1_000 5. NaN Infinity -Infinity true false null undefined "" "0" "1" "-0" "12" "\t3\n" "1e3" "0x1f"
    "-0x1" "a" "B" "ab" "1px" "." "+.5" "inf" "Infinity" "1_0" "\u{1F600}" "\uFFFF" "\xA0" 'é' "null"
    "0x20000000000001000000000000000000001" Math.PI"#;
const INFIX: &str = "+ + + - * / % & | ^ << >> >>> < <= > >= == != === !== && ||";
const ASSIGN: &str = "= = += -= *= /= %= &= |= ^= <<= >>= >>>= &&= ||= ??=";
const EXACT_MATH: &str = "abs ceil clz32 floor fround imul max min round sign sqrt trunc";
const NAMES: &str = "a b c d";
const SLIPS: &str =
    "( ) { } [ ] ; , + - ++ ! = => ? : ?? || let var const break return else a 1 . /";

pub struct Generator(pub Rng);

impl Generator {
    pub fn program(&mut self) -> String {
        let (top, frame) = (self.statements(2), self.statements(3));
        format!(
            "var a = 1 , b = \"2\" ; let c = .5 , d ; let list = [ 1 , 2 , 3 ] , same = list , \
             box = {{ p : 1 , q : list , a }} , later = [ ] ; const f = ( a , b ) => a + b ; {{ {top} }} \
             function frame ( me ) {{ ( function ( ) {{ {frame} }} ) ( ) ; \
             for ( const g of later ) see ( g ( ) ) ; later . length = 0 ; \
             for ( const v of [ a , b , c , d , box . p , same . length ] ) see ( v ) ; me . x = hash }}"
        )
    }

    /// A slip or two, after which it may mean something else, or nothing.
    pub fn damage(&mut self, program: &str) -> String {
        let mut tokens = Vec::from_iter(program.split(' '));
        for _ in 0..self.0.u8(1..3) {
            let (index, slip) = (self.0.usize(..tokens.len()), self.pick(SLIPS));
            let end = (index..tokens.len()).find(|&index| tokens[index] == ";").unwrap_or(index);
            match self.0.u8(..6) {
                0 => tokens[index] = "",
                1 => tokens[index] = slip,
                2 => tokens.insert(index, slip),
                3 => tokens.insert(index, "\n"),
                _ => tokens[end] = "\n",
            }
        }
        tokens.join(" ")
    }

    fn pick(&mut self, words: &'static str) -> &'static str {
        self.0.choice(Vec::from_iter(words.split_whitespace())).unwrap()
    }

    fn statements(&mut self, depth: u8) -> String {
        let mut all = Vec::from_iter((0..self.0.u8(1..4)).map(|_| self.statement(depth)));
        if self.0.u8(..3) == 0 {
            // Now and then it comes after a use, in the temporal dead zone.
            let index = if self.0.u8(..8) == 0 { all.len() } else { 0 };
            all.insert(index, format!("let {} = {} ;", self.pick("c d"), self.pick(LITERALS)));
        }
        all.join(" ")
    }

    fn statement(&mut self, depth: u8) -> String {
        let (value, name) = (self.expression(3), self.pick(NAMES));
        let Some(depth) = depth.checked_sub(1) else { return format!("see ( {value} ) ;") };
        let (body, test) = (self.statements(depth), self.expression(1));
        let (exit, keyword) = (self.pick("break continue"), self.pick("let var"));
        let i = format!("{keyword}{depth}");
        match self.0.u8(..13) {
            0 => format!("if ( {value} ) {{ {body} }} else {}", self.statement(depth)),
            1 => format!(
                "for ( {keyword} {i} = 0 ; {i} < 3 ; {i} ++ ) {{ later [ later . length ] = ( ) => \
                 {i} ++ + {name} ; if ( {test} ) {exit} ; {{ {body} }} }}"
            ),
            2 => format!("{{ let n = 0 ; while ( n ++ < 2 ) {{ {body} if ( {test} ) {exit} ; }} }}"),
            3 => format!("{{ let n = 2 ; do {{ {body} if ( {test} ) {exit} }} while ( -- n ) see ( n ) }}"),
            4 => format!(
                "switch ( {test} ) {{ case 1 : see ( 1 ) ; default : {{ {body} }} case {name} : \
                 see ( 2 ) ; break ; case {value} : see ( 3 ) }}"
            ),
            5 => format!(
                "for ( let c of [ {test} , {value} ] ) {{ later [ later . length ] = ( ) => c ; {body} }}"
            )
            .replacen("let c", if self.0.u8(..8) == 0 { "let c" } else { "let e" }, 1),
            6 => format!(
                "{{ see ( g{depth} ( {test} ) ) ; function g{depth} ( a , b ) {{ {body} return {value} }} }}"
            ),
            7 => format!("var {} = {value} ;", self.pick("a b")),
            8 => format!("same = {} ;", self.pick("list box.q [a,b] same")),
            9 => format!(
                "see ( ( function r ( n ) {{ return n ? r ( n - 1 ) + ( {test} ) : {name} }} ) ( 2 ) ) ;"
            ),
            _ => format!("{} {} {value} ;", self.target(), self.pick(ASSIGN)),
        }
    }

    fn target(&mut self) -> &'static str {
        self.pick(
            r#"a b c d a b c d list[0] same[1] list[4] box.p box["r"] box[1] box.q["2"] box[a]"#,
        )
    }

    fn expression(&mut self, depth: u8) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return if self.0.bool() { self.pick(LITERALS) } else { self.target() }.into();
        };
        let (a, b) = (self.expression(depth), self.expression(depth));
        match self.0.u8(..18) {
            0 => format!("{} {a}", self.pick("- + ! ~ typeof")),
            1 => format!("( {a} ? {b} : {} )", self.expression(depth)),
            2 => format!("( {} {} {a} )", self.target(), self.pick(ASSIGN)),
            3 => format!("{} {}", self.target(), self.pick("++ --")),
            4 => format!("{} {}", self.pick("++ --"), self.target()),
            5 | 6 => format!("Math . {} ( {a} , {b} )", self.pick(EXACT_MATH)),
            7 => format!("( ( {a} ) ?? ( {b} ) )"),
            8 => format!("( {a} , {b} )"),
            9 => format!("f ( see ( {a} ) , {b} )"),
            10 => format!("( ( {a} ) + \"\" ) [ {} ]", self.pick("0 1 -1 .5 \"length\"")),
            11 => format!("( ( {a} ) ** {} )", self.pick("0 1 2 NaN Infinity -Infinity 2**0")),
            12 => format!("( same {} list )", self.pick("== === !=")),
            13 => format!("( {a} {} {b} )", self.pick(INFIX)),
            _ => format!("{a} {} {b}", self.pick(INFIX)),
        }
    }
}

pub fn with_prelude(program: &str) -> String {
    format!("{PRELUDE}{program}")
}
