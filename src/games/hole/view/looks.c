/* From the rules' solids to the models that are drawn for them. Only a name joins the two. */
#include "games/hole/view/view.h"

const Model *hole_model_for(const Solids *solids, const Solid *solid)
{
    const Model *model = model_named(solid->name.data, solid->name.size);
    if (!model)
        asset_mistake(&solids->file, solid->name, "there is no model of that name to draw it with");
    return model;
}

void hole_find_looks(Look looks[MOST_SOLIDS], const Solids *solids)
{
    for (int i = 0; i < solids->count; i++) {
        const Solid *solid = &solids->list[i];
        const Model *model = hole_model_for(solids, solid);
        Vec3 furthest_corner = max3(sub3(model->high, solid->centre), sub3(solid->centre, model->low));
        looks[i] = (Look){.model = model, .reach = length3(furthest_corner)};
    }
}

Prop hole_prop(const Model *model, int paint, Vec3 origin, float scale, Quat rotation)
{
    Color color = model->paints[paint % max_int(1, model->paint_count)];
    return (Prop){
        .origin = origin,
        .scale = scale,
        .rotation = rotation,
        .paint = {(uint8_t)(color >> 24), (uint8_t)(color >> 16),
                  (uint8_t)(color >> 8)}, /* red, green, blue */
        .model = model->index,
    };
}
