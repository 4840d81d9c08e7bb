use std::sync::Arc;

use eframe::egui::epaint::MarginF32;
use eframe::egui::{Mesh, Pos2, Rect, Role, Shape, TextureId, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use rules::Pos;

use crate::player::{DESKTOP, PHONE, Player};
use crate::scenes;

const WINDOWS: [Vec2; 5] =
    [vec2(360.0, 640.0), PHONE, vec2(844.0, 390.0), vec2(820.0, 1180.0), vec2(1920.0, 1080.0)];

/// All that can be pressed, tiles aside.
fn buttons(player: &Player) -> Vec<(String, Rect)> {
    let is_tile = |name: &str| {
        name.rsplit_once(", ")
            .is_some_and(|(_, cell)| cell.ends_with(|it: char| it.is_ascii_digit()))
    };
    let nodes =
        player.harness.query_all_by(|node| matches!(node.role(), Role::Button | Role::Switch));
    let named = nodes.map(|node| (node.accesskit_node().label().unwrap(), node.rect()));
    named.filter(|(name, _)| !is_tile(name)).collect()
}

#[test]
fn hard_has_tiles_of_38_points_on_a_phone_with_a_notch() {
    let mut player = Player::at(scenes::hard, PHONE);
    let insets = MarginF32 { left: 0.0, right: 0.0, top: 47.0, bottom: 34.0 };
    player.harness.input_mut().safe_area_insets = Some(eframe::egui::SafeAreaInsets(insets));
    player.frame([]);
    let tiles = [Pos::new(0, 0), Pos::new(15, 8)].map(|cell| player.tile(cell));
    assert!(tiles[0].width() >= 38.0, "{}", tiles[0]);
    let safe = Rect::from_min_size(Pos2::ZERO, PHONE) - insets;
    for rect in buttons(&player).into_iter().map(|(_, rect)| rect).chain(tiles) {
        assert!(safe.contains_rect(rect), "{rect}");
    }
}

#[test]
fn turning_the_phone_turns_the_board() {
    let mut player = Player::at(|script| scenes::hard(script).play(3), PHONE);
    player.resize(PHONE.yx());
    let board = player.board_screen().board;
    assert_eq!((board.columns, board.rows, board.tiles.len()), (16, 9, 138));
}

/// Each mesh that has a texture of its own.
fn textured(player: &Player) -> Vec<Arc<Mesh>> {
    let meshes = player.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Mesh(mesh) if mesh.texture_id != TextureId::default() => Some(mesh.clone()),
        _ => None,
    });
    meshes.collect()
}

#[test]
fn a_board_is_one_mesh_and_its_cells_lie_on_whole_pixels() {
    let mut player = Player::at(scenes::hard, vec2(1333.0, 871.0));
    player.frame([]);
    assert_eq!(textured(&player).len(), 1);
    let tile = player.tile(Pos::new(3, 5));
    for edge in [tile.left(), tile.top(), tile.width()] {
        assert!((edge - edge.round()).abs() < 0.01, "{tile}");
    }
}

#[test]
fn the_handheld_is_scaled_by_a_whole_number_of_physical_pixels() {
    let mut player =
        Player::at(|script| scenes::title(script).choose(&["Classics", "Handheld"]), DESKTOP);
    for (window, scale) in WINDOWS.into_iter().zip([2.625, 3.0, 1.0, 2.0, 1.25]) {
        let viewports = &mut player.harness.input_mut().viewports;
        viewports.values_mut().for_each(|it| it.native_pixels_per_point = Some(scale));
        player.resize(window);
        let screen = textured(&player)[0].calc_bounds() * scale;
        let zoom = (screen.width() / 160.0).round();
        assert!((screen.size() - vec2(160.0, 120.0) * zoom).length() < 0.01, "{screen}");
        assert!(screen.min.distance(screen.min.round()) < 0.01 && zoom >= 2.0, "{screen}");
    }
}

#[test]
fn every_tile_has_its_picture_at_its_exact_size_before_the_window_sleeps() {
    let mut player = Player::at(scenes::normal, PHONE);
    for window in [PHONE, vec2(1920.0, 1080.0), DESKTOP] {
        player.resize(window);
        assert!(player.sleep_seconds() > 0.0);
        let board = textured(&player).pop().unwrap();
        let textures = player.harness.ctx.tex_manager();
        let texels = textures.read().meta(board.texture_id).unwrap().resolution[0] as f32;
        // A shadow, a body and a picture.
        assert_eq!(board.vertices.len(), player.tiles() * 3 * 4);
        for quad in board.vertices.chunks(4) {
            let (drawn, stored) = (quad[3].pos - quad[0].pos, (quad[3].uv - quad[0].uv) * texels);
            assert!((drawn - stored).length() < 0.01, "{drawn} from {stored} at {window}");
        }
    }
}
