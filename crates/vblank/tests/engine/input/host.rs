use vblank::{CalendarDate, Game, Host, HostRequest, Machine, Moment, Screen, ShareOutcome, Tick};

#[test]
fn the_address_comes_apart() {
    let mut host = Host::default();
    host.set_address("https://a.test/b/index.html?level=3&name=J%C3%BCrgen+K&flag&bad=%ff#x?level=4#y");
    assert_eq!([host.page_address(), host.fragment()], ["https://a.test/b/index.html", "x?level=4#y"]);
    let values = ["level", "name", "flag", "bad", "evel"].map(|name| host.query(name));
    assert_eq!(
        values.each_ref().map(Option::as_deref),
        [Some("3"), Some("Jürgen K"), Some(""), Some("\u{fffd}"), None]
    );
}

#[test]
fn a_new_fragment_is_news_for_one_tick_unless_the_game_set_it() {
    struct Links(Vec<u64>);
    impl Game for Links {
        fn update(&mut self, tick: &mut Tick) {
            if tick.host().address_changed() {
                self.0.push(tick.now().ticks());
                tick.host().set_fragment("");
            }
        }
        fn draw(&self, _: &mut Screen, _: Moment) {}
    }
    let mut machine = Machine::new(Links(Vec::new()));
    for address in ["/?a#first", "/?a#same", "/?a#same"] {
        machine.host_mut().set_address(address);
        machine.run(3);
    }
    assert_eq!((&machine.game().0[..], machine.host().address()), (&[4, 7][..], "/?a"));
}

#[test]
fn only_pages_of_the_site_are_opened() {
    let mut host = Host::default();
    for away in
        ["https://b.test", "//b.test", " /\t/b.test", "\\/b.test", "javascript:f()", "java\nscript:f()"]
    {
        assert!(host.open_page(away).is_err(), "{away}");
    }
    let near = ["editor/index.html#a:b", "../", "/lab/", "?t=12:30", "#a:b"];
    near.iter().for_each(|page| host.open_page(page).unwrap());
    assert_eq!(host.take_requests(), near.map(|page| HostRequest::OpenPage(page.into())));
}

#[test]
fn sharing_is_a_request_with_one_answer() {
    let mut host = Host::default();
    host.set_share_outcome(ShareOutcome::Copied);
    host.share("link");
    assert_eq!(
        (host.take_share_outcome(), host.take_requests()),
        (None, vec![HostRequest::Share("link".into())])
    );
    host.set_share_outcome(ShareOutcome::Failed);
    assert_eq!([host.take_share_outcome(), host.take_share_outcome()], [Some(ShareOutcome::Failed), None]);
}

#[test]
fn dates_count_days_as_the_calendar_does() {
    let days = ["0001-01-01", "1969-12-31", "2000-03-01", "2100-03-01", "9999-12-31"]
        .map(|text| text.parse::<CalendarDate>().unwrap().days());
    assert_eq!(days, [-719_162, -1, 11_017, 47_541, 2_932_896]);
    for days in (-719_162..2_932_897).step_by(97).chain([i32::MIN, i32::MAX]) {
        let date = CalendarDate::from_days(days);
        assert_eq!(date.to_string().parse(), Ok(date));
    }
    for text in [
        "2100-02-29",
        "2024-13-01",
        "0000-01-01",
        "2024-1-01",
        "+024-01-01",
        "2024-01-é",
        "99999999999-01-01",
        "",
    ] {
        assert!(text.parse::<CalendarDate>().is_err(), "{text}");
    }
}
