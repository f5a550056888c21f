fn main() {
    vblank_assets::build("assets");
}
