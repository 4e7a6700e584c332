extends SceneTree
# Draws every level's first view on one sheet, in the PNG file that is named after --.

const Case := preload("case.gd")

const COLUMNS := 6


func _initialize() -> void:
	await process_frame
	RenderingServer.render_loop_enabled = false
	var case := Case.new()
	root.add_child(case)
	var rows := ceili(float(Catalogue.IDS.size()) / COLUMNS)
	var sheet := Image.create(root.size.x * COLUMNS, root.size.y * rows, false, Image.FORMAT_RGB8)
	for index in Catalogue.IDS.size():
		await case.begin(Catalogue.IDS[index])
		RenderingServer.force_draw()
		var view := root.get_texture().get_image()
		view.convert(Image.FORMAT_RGB8)
		var cell := Vector2i(index % COLUMNS, floori(float(index) / COLUMNS))
		sheet.blit_rect(view, Rect2i(Vector2i.ZERO, root.size), cell * root.size)
	case.free()
	quit(int(sheet.save_png(OS.get_cmdline_user_args()[0]) != OK))
