//! A 256-colour sprite engine for the browser.
