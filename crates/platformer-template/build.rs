fn main() {
    vblank_assets::build("../vblank-cli/templates/platformer/assets");
}
