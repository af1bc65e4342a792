//! No code in the workspace takes an unknown game for one of the others.
//!
//! A `match` that names one game names them all. A comparison, `matches!` or `if let` may single a
//! game out only to get at what that game alone has: its position, or its rule.

use std::path::Path;

use qishe_rules::{ByGame, GameKind};
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat, Token};
use walkdir::WalkDir;

/// The games that some patterns name, and whether they take a value out of any.
#[derive(Default)]
struct Named {
    games: ByGame<bool>,
    unpacks: bool,
}

impl Named {
    fn note(&mut self, name: &str) {
        if let Ok(game) = name.parse::<GameKind>() {
            self.games[game] = true;
        }
    }

    fn is_partial(&self) -> bool {
        (1..GameKind::ALL.len()).contains(&self.games.iter().filter(|&(_, &named)| named).count())
    }
}

impl Visit<'_> for Named {
    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        match &names[..] {
            // A record's move, whose other variants are not games.
            [.., owner, _] if owner == "Move" => {}
            [.., last] if last.starts_with(char::is_uppercase) => self.note(last),
            _ => {}
        }
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.note(&text.value());
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        match pattern.ident.to_string() {
            // A variant that was imported by `use`.
            name if name.starts_with(char::is_uppercase) => self.note(&name),
            _ => self.unpacks = true,
        }
        visit::visit_pat_ident(self, pattern);
    }
}

/// The lines at which a game is singled out.
#[derive(Default)]
struct Faults(Vec<usize>);

impl Faults {
    fn check_test(&mut self, pattern: &Pat) {
        let mut named = Named::default();
        named.visit_pat(pattern);
        if named.is_partial() && !named.unpacks {
            self.0.push(pattern.span().start().line);
        }
    }

    fn check_operand(&mut self, operand: &Expr) {
        let mut named = Named::default();
        match operand {
            Expr::Path(_) | Expr::Lit(_) => named.visit_expr(operand),
            Expr::Reference(inner) => self.check_operand(&inner.expr),
            Expr::Call(call) if matches!(&*call.func, Expr::Path(it) if it.path.is_ident("Some")) =>
            {
                call.args.iter().for_each(|inner| self.check_operand(inner));
            }
            _ => {}
        }
        if named.is_partial() {
            self.0.push(operand.span().start().line);
        }
    }
}

fn pattern_of_matches(input: ParseStream) -> syn::Result<Pat> {
    input.parse::<Expr>()?;
    input.parse::<Token![,]>()?;
    let pattern = Pat::parse_multi_with_leading_vert(input)?;
    input.parse::<proc_macro2::TokenStream>()?;
    Ok(pattern)
}

impl Visit<'_> for Faults {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Match(matched) => {
                let mut named = Named::default();
                matched.arms.iter().for_each(|arm| named.visit_pat(&arm.pat));
                self.0.extend(named.is_partial().then(|| expr.span().start().line));
            }
            Expr::Let(test) => self.check_test(&test.pat),
            Expr::Binary(test) if matches!(test.op, BinOp::Eq(_) | BinOp::Ne(_)) => {
                self.check_operand(&test.left);
                self.check_operand(&test.right);
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        self.check_test(&local.pat);
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if call.path.is_ident("matches") {
            self.check_test(&call.parse_body_with(pattern_of_matches).unwrap());
        } else if let Ok(arguments) =
            call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
        {
            arguments.iter().for_each(|argument| self.visit_expr(argument));
        }
    }
}

fn faulty_lines(source: &str) -> Vec<usize> {
    let mut faults = Faults::default();
    faults.visit_file(&syn::parse_file(source).unwrap());
    faults.0
}

#[test]
fn whatever_decides_by_the_game_names_every_game() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let sources = crates.read_dir().unwrap().map(|member| member.unwrap().path().join("src"));
    let files = sources.filter(|folder| folder.is_dir()).flat_map(WalkDir::new);
    let files = files.map(|entry| entry.unwrap().into_path());
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it == "rs")).collect();
    assert!(files.iter().any(|file| file.ends_with("src/by_game.rs")), "{crates:?} was not read");

    let mut faults = String::new();
    for file in files {
        for line in faulty_lines(&std::fs::read_to_string(&file).unwrap()) {
            faults += &format!("{}:{line}\n", file.display());
        }
    }
    assert!(faults.is_empty(), "use a match with every game, or a ByGame:\n{faults}");
}

#[test]
fn each_way_to_single_a_game_out_is_found() {
    let count = |body: &str| faulty_lines(&format!("fn f() {{ {body} }}")).len();
    for faulty in [
        "game == GameKind::Gomoku",
        "Some(Xiangqi) != wanted",
        "game.name() == \"othello\"",
        "assert!(G::KIND == GameKind::Gomoku)",
        "matches!(line, AnyLine::Xiangqi(_) | AnyLine::Othello(_))",
        "if let Variant::Xiangqi { .. } = variant {}",
        "let GameKind::Othello = game else { return };",
        "match (game, side) { (GameKind::Xiangqi, _) => 1, _ => 2 }",
        "match game { Xiangqi | Gomoku => 1, other => 2 }",
    ] {
        assert_eq!(count(faulty), 1, "{faulty}");
    }
    for sound in [
        "game == other.game()",
        "let AnyLine::Gomoku(line) = line else { return };",
        "variant == Variant::Xiangqi { rule: Rule::Capture }",
        "match game { GameKind::Xiangqi => 1, GameKind::Gomoku | GameKind::Othello => 2 }",
    ] {
        assert_eq!(count(sound), 0, "{sound}");
    }
}

#[test]
fn each_game_has_a_value_of_its_own() {
    let mut names = ByGame::from_fn(GameKind::name).map(str::to_owned);
    GameKind::ALL.into_iter().for_each(|game| names[game] += "!");
    let listed: Vec<_> = names.iter().map(|(game, name)| (game, name.clone())).collect();
    assert_eq!(listed, GameKind::ALL.map(|game| (game, format!("{game}!"))));
}
